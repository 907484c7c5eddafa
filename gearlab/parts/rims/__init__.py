"""The kinds of rim, one to a module: what turns a member's rotation into straight motion."""
