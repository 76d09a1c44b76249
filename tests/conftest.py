import signal


def pytest_configure():
    # A shell starts a background job with Ctrl-C ignored. The programs that the tests interrupt would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
