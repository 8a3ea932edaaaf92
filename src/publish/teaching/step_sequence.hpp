#pragma once

#include "publish/teaching/diagram_setter.hpp"

namespace gridpress {

/// Sets a few steps of one puzzle, each as a diagram with its words, and a key to their marks. Two
/// stand side by side if the page is wide enough. `label` is what the manifest calls them.
/// `guide` comes before the first step's words.
content::Blocks step_sequence(const std::vector<WorkedStep>& steps, const Symbols& symbols,
                              const std::string& label, const DiagramSetter& setter,
                              const std::optional<content::Block>& guide);

}  // namespace gridpress
