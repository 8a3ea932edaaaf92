#pragma once

#include <optional>

#include "scene/colour_profile.hpp"
#include "scene/ink.hpp"
#include "scene/picture.hpp"
#include "scene/printer.hpp"

namespace gridpress {

/// Turns colours and pictures into a job's inks, in the form that its printer takes.
/// It belongs to one thread.
class InkConverter {
public:
    /// The default printer takes any colour as it comes.
    explicit InkConverter(JobInks inks, const Printer& printer = {});

    [[nodiscard]] const JobInks& inks() const { return inks_; }
    [[nodiscard]] Length least_line() const { return least_line_; }

    /// Returns the one of the job's inks that is nearest to a flat colour in a picture.
    [[nodiscard]] Ink nearest_ink(Rgb colour) const;
    /// Returns an ink as it is written to the file. A grey stays on the black plate.
    [[nodiscard]] Ink printed(const Ink& ink);
    /// Returns what a device that lacks a spot ink prints in its place.
    [[nodiscard]] Ink::Cmyk plates_of_solid(const Ink::Spot& spot);

    /// Returns the model in which a picture is printed. `ground` is the ink that lies under it.
    [[nodiscard]] ColourModel model_for(const Picture& picture, const Ink& ground) const;
    /// Converts pixels to `model`. Those that are partly transparent are mixed with `ground`.
    [[nodiscard]] Pixels printed(Pixels pixels, ColourModel model, const Ink& ground);
    /// Returns RGB pixels that look as those of `printed` will.
    [[nodiscard]] Pixels on_screen(Pixels pixels, const Ink& ground) const;

private:
    [[nodiscard]] std::vector<std::uint8_t> separated(const std::vector<std::uint8_t>& rgb);
    [[nodiscard]] Ink::Cmyk separated(Rgb colour);
    [[nodiscard]] Pixels in_process_inks(Pixels pixels, const Ink& ground);

    JobInks inks_;
    bool wants_cmyk_;
    bool takes_spot_inks_;
    double ink_limit_;
    Length least_line_;
    /// It is slow to make, and most jobs have no colour.
    std::optional<ColourTransform> to_press_;
};

}  // namespace gridpress
