"""Lets the pickles of OpenSpiel states from release 1 open. They name `new` in this module."""

from hanakado.nekonoko._state import State

new = State._new
