#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

namespace gridpress {

/// Cells count from 0, row by row.
using Cell = int;
using Cells = std::vector<Cell>;

constexpr int kMaxSize = 16;
constexpr int kMaxCells = kMaxSize * kMaxSize;

/// A set of cells of any grid, one bit a cell.
class CellSet {
    static constexpr int kWords = kMaxCells / 64;

public:
    class Iterator {
    public:
        explicit Iterator(const CellSet& set) : words_(set.words_), bits_(words_[0]) {
            skip_empty();
        }
        Cell operator*() const { return word_ * 64 + std::countr_zero(bits_); }
        void operator++() {
            bits_ &= bits_ - 1;
            skip_empty();
        }
        bool operator==(std::nullptr_t) const { return bits_ == 0; }

    private:
        void skip_empty() {
            while (bits_ == 0 && word_ + 1 < kWords) {
                bits_ = words_[++word_];
            }
        }
        std::array<std::uint64_t, kWords> words_;
        std::uint64_t bits_;
        int word_ = 0;
    };

    static CellSet of(const Cells& cells) {
        CellSet set;
        for (const Cell cell : cells) {
            set.insert(cell);
        }
        return set;
    }

    [[nodiscard]] bool contains(Cell cell) const {
        return (words_[word_of(cell)] & bit_of(cell)) != 0;
    }
    [[nodiscard]] bool empty() const {
        return (words_[0] | words_[1] | words_[2] | words_[3]) == 0;
    }
    [[nodiscard]] bool meets(const CellSet& other) const { return !(*this & other).empty(); }
    [[nodiscard]] bool within(const CellSet& other) const { return (*this - other).empty(); }
    [[nodiscard]] Cell first() const { return *begin(); }
    [[nodiscard]] int size() const {
        int count = 0;
        for (const std::uint64_t word : words_) {
            count += word == 0 ? 0 : std::popcount(word);
        }
        return count;
    }
    [[nodiscard]] Cells list() const {
        Cells cells;
        cells.reserve(size());
        for (const Cell cell : *this) {
            cells.push_back(cell);
        }
        return cells;
    }

    void insert(Cell cell) { words_[word_of(cell)] |= bit_of(cell); }
    void erase(Cell cell) { words_[word_of(cell)] &= ~bit_of(cell); }

    CellSet& operator|=(const CellSet& other) {
        for (int i = 0; i < kWords; ++i) {
            words_[i] |= other.words_[i];
        }
        return *this;
    }
    CellSet& operator&=(const CellSet& other) {
        for (int i = 0; i < kWords; ++i) {
            words_[i] &= other.words_[i];
        }
        return *this;
    }
    CellSet& operator-=(const CellSet& other) {
        for (int i = 0; i < kWords; ++i) {
            words_[i] &= ~other.words_[i];
        }
        return *this;
    }
    friend CellSet operator|(CellSet left, const CellSet& right) { return left |= right; }
    friend CellSet operator&(CellSet left, const CellSet& right) { return left &= right; }
    friend CellSet operator-(CellSet left, const CellSet& right) { return left -= right; }
    bool operator==(const CellSet&) const = default;

    [[nodiscard]] Iterator begin() const { return Iterator(*this); }
    [[nodiscard]] static std::nullptr_t end() { return nullptr; }

private:
    static unsigned word_of(Cell cell) { return static_cast<unsigned>(cell) / 64; }
    static std::uint64_t bit_of(Cell cell) { return 1ULL << (static_cast<unsigned>(cell) % 64); }
    std::array<std::uint64_t, kWords> words_{};
};

}  // namespace gridpress
