"""Models as the doctor and as the patient. Nothing here can see a policy."""
