"""Child processes, which keep searches and drawing off the event loop.

A job is any picklable callable. It travels down a plain pipe, with no thread between caller and
worker to contend for the interpreter lock.
"""
