#include "kinds/ship_rule.hpp"

#include "engine/fleet/fleet_techniques.hpp"

namespace gridpress {
namespace {

RuleTraits with_ship_traits(RuleTraits traits, ShipsAndDigits layers) {
    traits.techniques.insert(traits.techniques.end(), fleet_techniques::kAll.begin(),
                             fleet_techniques::kAll.end());
    traits.recipe_keys.push_back(RecipeKey::Reveals);
    traits.numbered_sides = NumberedSides::Far;
    traits.combines = layers == ShipsAndDigits::Separate;
    return traits;
}

}  // namespace

ShipRule::ShipRule(ShipsAndDigits layers, RuleTraits traits)
    : Rule(with_ship_traits(std::move(traits), layers)), layers_(layers) {}

Path ShipRule::path_from(const Puzzle& puzzle, const Grid& position) const {
    Puzzle begun = puzzle;
    begun.givens = position;
    return path(begun, {});
}

}  // namespace gridpress
