# Is right only in a folder whose path is ASCII, as MinGW's tools need.
import os

print(6 if os.getcwd().isascii() else os.getcwd())
