import ctypes
bound = ctypes.CDLL("libpacbayes.so.1").pb_bound
bound.argtypes, bound.restype = 4 * [ctypes.c_double], ctypes.c_double
print(bound(0.1, 5, 1000, 0.05))
