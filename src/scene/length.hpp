#pragma once

#include <compare>
#include <string>
#include <string_view>

namespace gridpress {

class Length {
public:
    constexpr Length() = default;
    static constexpr Length from_points(double points) { return Length(points); }

    [[nodiscard]] constexpr double points() const { return points_; }
    [[nodiscard]] constexpr double inches() const { return points_ / 72; }
    [[nodiscard]] constexpr double millimetres() const { return inches() * 25.4; }

    constexpr Length operator+(Length other) const { return Length(points_ + other.points_); }
    constexpr Length operator-(Length other) const { return Length(points_ - other.points_); }
    constexpr Length operator-() const { return Length(-points_); }
    constexpr Length operator*(double factor) const { return Length(points_ * factor); }
    constexpr Length operator/(double divisor) const { return Length(points_ / divisor); }
    constexpr double operator/(Length other) const { return points_ / other.points_; }
    constexpr void operator+=(Length other) { points_ += other.points_; }
    constexpr void operator-=(Length other) { points_ -= other.points_; }
    constexpr auto operator<=>(const Length&) const = default;

private:
    explicit constexpr Length(double points) : points_(points) {}
    double points_ = 0;
};

constexpr Length pt(double points) {
    return Length::from_points(points);
}
constexpr Length inch(double inches) {
    return pt(inches * 72);
}
constexpr Length mm(double millimetres) {
    return inch(millimetres / 25.4);
}

/// Measured from the top left corner, rightwards and downwards.
struct Point {
    Length x;
    Length y;
    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
};

struct Size {
    Length width;
    Length height;
    bool operator==(const Size&) const = default;
};

struct Rect {
    Length left;
    Length top;
    Length width;
    Length height;

    [[nodiscard]] constexpr Length right() const { return left + width; }
    [[nodiscard]] constexpr Length bottom() const { return top + height; }
    [[nodiscard]] constexpr Point corner() const { return {left, top}; }
    [[nodiscard]] constexpr Point centre() const { return {left + width / 2, top + height / 2}; }
    [[nodiscard]] constexpr Size size() const { return {width, height}; }
    [[nodiscard]] constexpr Rect grown(Length by) const {
        return {left - by, top - by, width + by * 2, height + by * 2};
    }
    [[nodiscard]] constexpr bool contains(Point point) const {
        return point.x >= left && point.x <= right() && point.y >= top && point.y <= bottom();
    }
    [[nodiscard]] constexpr bool contains(const Rect& other) const {
        return contains(other.corner()) && contains(Point{other.right(), other.bottom()});
    }
};

/// "7cm", "7 cm" or "7,5cm". Throws for a number without a unit.
Length parse_length(std::string_view text);
/// "a4", "6x9in" or "148 × 210 mm".
Size parse_size(std::string_view text);
/// "42.5 mm", for messages.
std::string length_text(Length length);
std::string size_text(Size size);
/// Equal but for rounding.
bool nearly_equal(Size one, Size other);

}  // namespace gridpress
