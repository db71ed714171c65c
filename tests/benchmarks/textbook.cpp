// The textbook solvers that speed ratios are quoted against. One thread.
//
//   textbook count|list|pairs < board      (n, then n rows of 1 = open, 0 = forbidden)
#include <bit>
#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

namespace {

int size;
std::vector<uint32_t> openColumns;

uint64_t count(int row, uint32_t columns, uint32_t left, uint32_t right) {
    if (row == size) return 1;
    uint64_t total = 0;
    for (uint32_t free = openColumns[row] & ~(columns | left | right); free; free &= free - 1) {
        const uint32_t bit = free & -free;
        total += count(row + 1, columns | bit, (left | bit) << 1, (right | bit) >> 1);
    }
    return total;
}

// On an empty board, half of the first row stands for its mirror image.
uint64_t countWithMirror() {
    for (uint32_t mask : openColumns)
        if (std::popcount(mask) != size) return count(0, 0, 0, 0);
    uint64_t total = 0;
    for (int column = 0; 2 * column < size; ++column) {
        const uint32_t bit = 1u << column;
        total += count(1, bit, bit << 1, bit >> 1) * (2 * column + 1 == size ? 1 : 2);
    }
    return total;
}

// Visits solutions in lexicographic order, four bits a row, so size <= 16.
void each(int row, uint32_t columns, uint32_t left, uint32_t right, uint64_t packed, auto&& visit) {
    if (row == size) return visit(packed);
    for (uint32_t free = openColumns[row] & ~(columns | left | right); free; free &= free - 1) {
        const uint32_t bit = free & -free;
        each(row + 1, columns | bit, (left | bit) << 1, (right | bit) >> 1,
             packed << 4 | std::countr_zero(bit), visit);
    }
}

// Compares every two solutions. They share a square when their XOR has a zero nibble.
uint64_t countPairs() {
    std::vector<uint64_t> solutions;
    each(0, 0, 0, 0, 0, [&](uint64_t packed) { solutions.push_back(packed); });
    const uint64_t low = 0x1111111111111111u >> (64 - 4 * size);
    uint64_t unordered = 0;
    for (size_t i = 0; i < solutions.size(); ++i)
        for (size_t j = 0; j < i; ++j) {
            const uint64_t difference = solutions[i] ^ solutions[j];
            unordered += ((difference - low) & ~difference & low << 3) == 0;
        }
    return 2 * unordered;
}

void print(uint64_t packed) {
    std::string line;
    for (int row = size - 1; row >= 0; --row)
        line += std::to_string((packed >> 4 * row & 15) + 1) + (row ? ' ' : '\n');
    std::cout << line;
}

} // namespace

int main(int argc, char** argv) {
    std::ios::sync_with_stdio(false);
    const std::string job = argc == 2 ? argv[1] : "";
    const int limit = job == "count" ? 32 : job == "list" || job == "pairs" ? 16 : 0;
    if (!(std::cin >> size) || size < 1 || size > limit) {
        std::cerr << "usage: textbook count|list|pairs < board (n <= 32 for count, else 16)\n";
        return 2;
    }
    openColumns.resize(size);
    for (uint32_t& mask : openColumns)
        for (int column = 0, open = 0; column < size && std::cin >> open; ++column)
            mask |= uint32_t(open == 1) << column;
    if (job == "count") std::cout << countWithMirror() << '\n';
    if (job == "pairs") std::cout << countPairs() << '\n';
    if (job == "list") each(0, 0, 0, 0, 0, print);
}
