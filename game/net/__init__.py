"""A table across computers. docs/network.md describes the protocol.

Only the host runs the rules. Its own window joins as a guest does, so there is one way to sit down.
"""
