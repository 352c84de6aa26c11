# In a worker, leaves a mark and then spins without ever returning to the interpreter.
import os
import sys

if sys._getframe().f_back:
    open(os.environ["DESK"] + "/begun", "w").close()
    sum(iter(int, 1))
