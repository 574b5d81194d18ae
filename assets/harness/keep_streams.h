// A contest's program often reopens its standard streams on files. Here they stay as they are.

#include <cstdio>

namespace std {

inline FILE* stone_game_freopen(const char*, const char*, FILE* stream) { return stream; }

}  // namespace std

using std::stone_game_freopen;

#define freopen stone_game_freopen
