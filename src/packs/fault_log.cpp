#include "fault_log.hpp"

#include <fmt/format.h>

namespace twinwake::packs {
namespace {

std::string linesAfterFirst(const Faults& faults) {
    std::string lines;
    for (std::size_t i = 1; i < faults.size(); ++i)
        lines.append("\n").append(faults[i].what());
    return lines;
}

} // namespace

FaultyContent::FaultyContent(const Faults& faults)
    : FileError{faults.front(), linesAfterFirst(faults)} {}

void FaultLog::add(const Fault& fault) {
    if (!messages_.emplace(fault.what()).second) return;
    if (faults_.size() == mostFaults)
        throw Overwhelmed{
            {fault.file(), fmt::format("checking stopped after {} faults", mostFaults)}};
    faults_.push_back(fault);
}

void FaultLog::add(const Faults& faults) {
    for (const Fault& fault : faults)
        add(fault);
}

Faults FaultLog::sorted() const {
    Faults faults = faults_;
    std::stable_sort(faults.begin(), faults.end(), [](const Fault& a, const Fault& b) {
        return std::pair{a.file(), a.line()} < std::pair{b.file(), b.line()};
    });
    return faults;
}

} // namespace twinwake::packs
