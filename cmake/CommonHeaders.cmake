# Most of the time that a file takes to compile goes on these, so they are compiled once.
set(GRIDPRESS_COMMON_HEADERS
    <algorithm> <array> <atomic> <chrono> <cmath> <filesystem> <functional> <map> <memory> <mutex>
    <numeric> <optional> <set> <span> <stop_token> <string> <unordered_map> <variant> <vector>
    <fmt/core.h>)
