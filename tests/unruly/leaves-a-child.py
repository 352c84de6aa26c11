# Answers, but leaves a child that keeps the pipes, and a file in the current folder, open.
import subprocess, sys
child = "import time; file = open('busy', 'w'); print(flush=True); time.sleep(600)"
subprocess.Popen([sys.executable, "-c", child], stdout=subprocess.PIPE).stdout.readline()
print(6)
