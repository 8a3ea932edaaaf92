#include "kinds/ship_rule.hpp"

#include "engine/fleet/fleet_techniques.hpp"

namespace gridpress {
namespace {

RuleTraits with_ship_traits(RuleTraits traits) {
    traits.techniques.insert(traits.techniques.end(), fleet_techniques::kAll.begin(),
                             fleet_techniques::kAll.end());
    traits.recipe_keys.push_back(RecipeKey::Reveals);
    traits.combines = false;
    return traits;
}

}  // namespace

ShipRule::ShipRule(ShipsAndDigits layers, RuleTraits traits)
    : Rule(with_ship_traits(std::move(traits))), layers_(layers) {}

}  // namespace gridpress
