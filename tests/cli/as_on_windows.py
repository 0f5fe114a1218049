"""`ostrov` with the event loop and the limit on connections that it has on Windows."""

from ostrov.cli import main
from ostrov.web import server

if __name__ == "__main__":
    server._IS_WINDOWS = True
    main()
