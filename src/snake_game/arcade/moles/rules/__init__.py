"""The rules, the accounts, and the service that applies them. No window and no socket."""
