"""Stands in for a guest's screen: each line typed is a name, or asks what the process was given."""

import json
import os
import socket
import sys
import threading

table = socket.socket(fileno=int(sys.argv[1]))


def say_hello(name):
    table.sendall(json.dumps({"type": "Hello", "name": name}).encode() + b"\n")


def listen():
    for line in table.makefile("rb"):
        event = json.loads(line)
        frame = event["fields"] if event["type"] == "Changed" else event
        if event["type"] in ("Frame", "Changed") and "you" in frame:
            print(f"You are {frame['you'] or 'a stranger'}.", flush=True)
        elif event["type"] == "Dismissed":
            print(event["reason"], flush=True)
            break
    os._exit(0)


print(f"Process {os.getpid()}.", flush=True)
say_hello("")
threading.Thread(target=listen, daemon=True).start()
for typed in map(str.strip, sys.stdin):
    if typed == "environment":
        print(f"Environment {json.dumps(dict(os.environ))} ends.", flush=True)
    elif typed == "size":
        print("Size {}x{}.".format(*os.get_terminal_size()), flush=True)
    elif typed == "crash":
        raise RuntimeError(__file__)
    elif typed == "flood":
        while True:
            print("x" * 10_000)
    elif typed:
        say_hello(typed)
