#pragma once

#include "formats/json.hpp"
#include "model/diagram.hpp"

/// A diagram as a manifest holds it (docs/teaching.md).
namespace gridpress {

Json diagram_json(const Diagram& diagram);
/// Throws an Error that names a field of the wrong form.
Diagram diagram_from(const Json& object);

}  // namespace gridpress
