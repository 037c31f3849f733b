# Runs the solution that is named first. A pool of threads takes its locks from multiprocessing,
# which keeps them outside the sandbox. Threads need only the locks of threading.
import multiprocessing.context, os, runpy, sys, threading

multiprocessing.context.BaseContext.Lock = lambda _: threading.Lock()
del sys.argv[0]
if not sys.flags.isolated:
    sys.path[0] = os.path.dirname(os.path.abspath(sys.argv[0]))
runpy.run_path(sys.argv[0], run_name="__main__")
