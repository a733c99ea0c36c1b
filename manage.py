#!/usr/bin/env python
from metagame.cli import main

if __name__ == "__main__":
    main()
