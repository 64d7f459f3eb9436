#include "twinwake/game/station.hpp"

namespace twinwake::game {
namespace {

using galaxy::amountOf;
using galaxy::textOf;

/// "5 t of Food"
std::string lotOf(Goods goods, int amount) {
    return amountOf(goods, amount).append(" of ").append(nameOf(goods));
}

std::string worded(NoAmount) {
    return "The amount must be more than zero.";
}

std::string worded(const NotInStock& r) {
    if (r.stock == 0) return "This station has no " + std::string{nameOf(r.goods)} + " for sale.";
    return "This station has only " + lotOf(r.goods, r.stock) + " for sale, not " +
           amountOf(r.goods, r.wanted) + ".";
}

std::string worded(const NoRoom& r) {
    const bool hold = galaxy::takesHoldSpace(r.goods);
    if (r.room == 0 && hold) return "Your hold is full.";
    if (r.room == 0) return "Your cabin takes at most " + lotOf(r.goods, mostOfCabinGoods) + ".";
    return "There is room for only " + lotOf(r.goods, r.room) + ", not " +
           amountOf(r.goods, r.wanted) + ".";
}

std::string worded(const NotHeld& r) {
    if (r.held == 0) return "You have no " + std::string{nameOf(r.goods)} + " to sell.";
    return "You have only " + lotOf(r.goods, r.held) + ", not " + amountOf(r.goods, r.wanted) + ".";
}

std::string worded(const TooDear& r) {
    return "That costs " + textOf(r.price) + " and you have " + textOf(r.cash) + ".";
}

std::string worded(const NotSoldHere& r) {
    return std::string{nameOf(r.item)} + ": sold from tech level " +
           std::to_string(techLevelFor(r.item)) + " up, and this system is level " +
           std::to_string(r.techLevel) + ".";
}

std::string worded(const AlreadyFitted& r) {
    if (r.item == Item::Missile) return "Every missile rack is loaded.";
    return std::string{nameOf(r.item)} + ": already fitted" +
           (laserOf(r.item) ? " to that mount." : ".");
}

std::string worded(const TankTooSmall& r) {
    if (r.room == LightYears{}) return "Your tank is full.";
    return "Your tank has room for only " + textOf(r.room) + ", not " + textOf(r.wanted) + ".";
}

} // namespace

std::string sentenceFor(const StationRefusal& refusal) {
    return std::visit([](const auto& reason) { return worded(reason); }, refusal);
}

} // namespace twinwake::game
