"""Runs work in other processes, and stops cleanly on a signal.

In: functions to run. Out: their results, with no process or half-written file left behind after an interrupt.
"""
