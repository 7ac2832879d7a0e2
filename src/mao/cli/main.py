import sys
def main():
    from mao.workshop.scenario import run_json
    for line in sys.stdin: print(run_json(line).decode())
