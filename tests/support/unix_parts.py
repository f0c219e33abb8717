"""The modules of the standard library, and the names in others, that Windows lacks."""

UNIX_MODULES = ("fcntl", "grp", "pty", "pwd", "resource", "termios", "tty")
UNIX_NAMES = {
    "asyncio": "open_unix_connection start_unix_server",
    "os": (
        "O_NOCTTY O_NONBLOCK P_PID WNOHANG WSTOPPED chown fork forkpty getegid geteuid getgid "
        "getpgid getuid killpg login_tty mkfifo nice openpty setsid tcgetpgrp uname waitid"
    ),
    "select": "poll",
    "signal": (
        "SIGALRM SIGCHLD SIGCONT SIGHUP SIGKILL SIGPIPE SIGQUIT SIGSTOP SIGTSTP SIGUSR1 SIGUSR2 "
        "SIGWINCH alarm pthread_kill pthread_sigmask setitimer"
    ),
    "socket": "AF_UNIX",
    "time": "CLOCK_BOOTTIME CLOCK_MONOTONIC clock_gettime tzset",
}
