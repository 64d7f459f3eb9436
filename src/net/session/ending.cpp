#include "twinwake/net/ending.hpp"

namespace twinwake::net {
namespace {

std::string_view causeOf(Parting reason) {
    switch (reason) {
    case Parting::Left: return "You have left the game";
    case Parting::HostLeft: return "The host has left";
    case Parting::HostLost: return "The host no longer answers";
    case Parting::NoAnswer: return "Nobody answers";
    case Parting::Differs: return "The two games differ";
    case Parting::Full: return "The game has too few free seats";
    case Parting::UnderWay: return "The game has begun without you";
    case Parting::Declined: return "The host did not let you in";
    case Parting::Removed: return "The host has removed you";
    case Parting::Dropped: return "The host heard nothing from you for too long";
    case Parting::Nonsense: return "A message made no sense";
    case Parting::Astray: return "The machines no longer have the same game";
    }
    return {};
}

} // namespace

std::string sentenceFor(const Ending& ending) {
    return std::string{causeOf(ending.reason)} + (ending.detail.empty() ? "" : ": ") +
           ending.detail + '.';
}

} // namespace twinwake::net
