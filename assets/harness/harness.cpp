// Calls a LeetCode class on one row after another. src/check/program/harness.rs describes the exchange.
// All that it can is said before the solution is included, out of reach of the solution's macros.
//
// Build with -DSTONE_GAME_METHOD=METHOD -DSTONE_GAME_ROW=numbers|text

#include "fallback/bits/stdc++.h"
#include <unistd.h>

namespace stone_game {

// It is made before any of the solution's globals, which may print or read.
struct Channel {
    FILE* rows = fdopen(dup(0), "r");
    FILE* replies = fdopen(dup(1), "w");

    // The solution finds its input empty, and what it prints goes to standard error.
    Channel() {
#ifdef _WIN32
        dup2(fileno(std::fopen("NUL", "r")), 0);
#else
        dup2(fileno(std::fopen("/dev/null", "r")), 0);
#endif
        dup2(2, 1);
    }

    bool read(std::string& line) {
        line.clear();
        for (int letter; (letter = std::fgetc(rows)) != '\n'; line += static_cast<char>(letter)) {
            if (letter == EOF) return false;
        }
        return true;
    }

    void reply(const char* kind, const std::string& text) {
        std::fprintf(replies, "stone-game %s %s\n", kind, text.c_str());
        std::fflush(replies);
    }
} channel;

std::string text(const std::string& line) { return line; }

std::vector<int> numbers(const std::string& line) {
    std::istringstream words(line);
    return std::vector<int>(std::istream_iterator<int>(words), std::istream_iterator<int>());
}

template <class Solution> void serve() {
    channel.reply("ready", "");
    for (std::string line; channel.read(line);) {
        auto row = STONE_GAME_ROW(line);
        // On the heap, since its table may be a member.
        auto solution = std::make_unique<Solution>();
        channel.reply("returned", std::to_string(solution->STONE_GAME_METHOD(row)));
    }
}

}  // namespace stone_game

using namespace std;

// A main beside the class becomes a template that is never used, so it may still go without a return.
#define main(...) stone_game_unused(); template <class = void> auto stone_game_unused_main(__VA_ARGS__)
#include "solution.cpp"
#undef main
#undef int

int main() { stone_game::serve<Solution>(); }
