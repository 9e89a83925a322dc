format: 1
id: draft-1
authored_by: rules
opening: My knee hurts.
