# Never stops computing, and neither does its child.
import subprocess, sys
subprocess.Popen([sys.executable, "-c", "while True: pass"])
while True:
    pass
