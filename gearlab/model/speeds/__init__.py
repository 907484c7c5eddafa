"""The speeds that a train is given, and the sentences that describe its motion."""
