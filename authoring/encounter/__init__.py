"""The visit: tools, the scripted patient and the loop. It is built from a case alone, never a policy."""
