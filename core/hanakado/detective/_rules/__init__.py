"""The rules, in C: nothing here touches a Python object or allocates."""
