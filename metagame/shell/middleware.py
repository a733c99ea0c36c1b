def guard_pages(x):
    return x
