#pragma once

#include <bit>
#include <cstdint>

namespace gridpress {

/// A set of numbers from 0 to 31: the digits of a cell, or positions along a house.
class SmallSet {
public:
    class Iterator {
    public:
        explicit constexpr Iterator(std::uint32_t bits) : bits_(bits) {}
        constexpr int operator*() const { return std::countr_zero(bits_); }
        constexpr void operator++() { bits_ &= bits_ - 1; }
        constexpr bool operator==(const Iterator&) const = default;

    private:
        std::uint32_t bits_;
    };

    constexpr SmallSet() = default;
    static constexpr SmallSet from_bits(std::uint32_t bits) { return SmallSet(bits); }
    static constexpr SmallSet of(int member) { return SmallSet(1U << member); }
    /// `first` to `last`, both included; empty when `last` is the smaller.
    static constexpr SmallSet range(int first, int last) {
        return last < first ? SmallSet() : SmallSet((2U << last) - (1U << first));
    }

    [[nodiscard]] constexpr std::uint32_t bits() const { return bits_; }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    [[nodiscard]] constexpr bool several() const { return (bits_ & (bits_ - 1)) != 0; }
    [[nodiscard]] constexpr bool single() const { return !empty() && !several(); }
    [[nodiscard]] constexpr int size() const {
        // Spelled out: without a popcount instruction the library's version is a call.
        std::uint32_t sum = bits_ - ((bits_ >> 1U) & 0x55555555U);
        sum = (sum & 0x33333333U) + ((sum >> 2U) & 0x33333333U);
        return static_cast<int>((((sum + (sum >> 4U)) & 0x0F0F0F0FU) * 0x01010101U) >> 24U);
    }
    [[nodiscard]] constexpr bool contains(int member) const {
        return ((bits_ >> member) & 1U) != 0;
    }
    [[nodiscard]] constexpr bool meets(SmallSet other) const { return (bits_ & other.bits_) != 0; }
    [[nodiscard]] constexpr bool within(SmallSet other) const {
        return (bits_ & ~other.bits_) == 0;
    }
    [[nodiscard]] constexpr int first() const { return std::countr_zero(bits_); }
    [[nodiscard]] constexpr int last() const { return 31 - std::countl_zero(bits_); }

    constexpr void insert(int member) { bits_ |= 1U << member; }
    constexpr void erase(int member) { bits_ &= ~(1U << member); }

    constexpr SmallSet operator|(SmallSet other) const { return SmallSet(bits_ | other.bits_); }
    constexpr SmallSet operator&(SmallSet other) const { return SmallSet(bits_ & other.bits_); }
    constexpr SmallSet operator-(SmallSet other) const { return SmallSet(bits_ & ~other.bits_); }
    constexpr void operator|=(SmallSet other) { bits_ |= other.bits_; }
    constexpr void operator&=(SmallSet other) { bits_ &= other.bits_; }
    constexpr void operator-=(SmallSet other) { bits_ &= ~other.bits_; }
    constexpr bool operator==(const SmallSet&) const = default;

    [[nodiscard]] constexpr Iterator begin() const { return Iterator(bits_); }
    [[nodiscard]] static constexpr Iterator end() { return Iterator(0); }

private:
    explicit constexpr SmallSet(std::uint32_t bits) : bits_(bits) {}
    std::uint32_t bits_ = 0;
};

using DigitSet = SmallSet;

}  // namespace gridpress
