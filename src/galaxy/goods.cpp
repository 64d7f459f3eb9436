#include "twinwake/galaxy/goods.hpp"

#include "twinwake/base/typed_name.hpp"

namespace twinwake::galaxy {

std::string amountOf(Goods goods, int amount) {
    const std::string number = std::to_string(amount);
    if (goods == Goods::Gold || goods == Goods::Platinum) return number + " kg";
    return number + (goods == Goods::GemStones ? " g" : " t");
}

std::optional<Goods> goodsNamed(std::string_view typed) {
    const std::string bare = bareLetters(typed);
    if (bare == "wine" || bare == "wines" || bare == "liquors" || bare == "liquorandwines")
        return Goods::LiquorWines;
    if (bare == "luxury") return Goods::Luxuries;
    return namedLoosely<Goods>(typed);
}

} // namespace twinwake::galaxy
