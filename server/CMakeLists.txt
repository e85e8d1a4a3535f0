# The server's half of the hook.
