#include "sky/engraving.hpp"

#include <glm/common.hpp>
#include <glm/matrix.hpp>

namespace twinwake::render {
namespace {

SkyCap capRound(std::span<const SkyCap> parts) {
    SkyCap whole;
    for (const SkyCap& part : parts)
        whole.centre += part.centre / static_cast<float>(parts.size());
    for (const SkyCap& part : parts)
        whole.radius =
            std::max(whole.radius, glm::distance(whole.centre, part.centre) + part.radius);
    return whole;
}

SkyCap capRound(const Run& run) {
    std::vector<SkyCap> points;
    for (int i = 0; i < run.count; ++i) {
        points.push_back({run.edge.at(i)});
        if (run.washed) points.push_back({run.inner.at(i)});
    }
    return capRound(points);
}

} // namespace

Grain grainOf(const Projector& projector) {
    const Rect view = projector.canvas().bounds();
    return view.width * view.height > 0.4F * layoutWidth * layoutHeight ? Grain::Fine
                                                                        : Grain::Coarse;
}

Outlook::Outlook(const Projector& through, const glm::mat3& viewerAxes, const SkyCap& hidden)
    : projector{through}, axes{viewerAxes}, hidden_{hidden},
      cornerCosine_{1 / glm::length(glm::vec3{through.lens().spread(), 1})} {}

void Engraving::add(std::span<const Stitch> ribbon, const Nib& nib) {
    while (ribbon.size() > 1) {
        Run& run = runs_.emplace_back(Run{.nib = nib});
        for (const Stitch& stitch :
             ribbon.first(std::min<std::size_t>(ribbon.size(), Run::longest)))
            run.add(stitch);
        ribbon = ribbon.subspan(run.count - 1);
        caps_.push_back(capRound(run));
        const std::size_t bundle = (caps_.size() - 1) / runsInBundle;
        bundles_.resize(bundle + 1);
        bundles_.back() = capRound(std::span{caps_}.subspan(bundle * runsInBundle));
    }
}

[[gnu::flatten]] void Engraving::draw(const Outlook& outlook) const {
    const Engraver engraver{outlook.projector, glm::transpose(outlook.axes) * skyDistance};
    for (std::size_t bundle = 0; bundle < bundles_.size(); ++bundle) {
        if (!outlook.shows(bundles_[bundle])) continue;
        const std::size_t end = std::min((bundle + 1) * runsInBundle, runs_.size());
        for (std::size_t i = bundle * runsInBundle; i < end; ++i)
            if (outlook.shows(caps_[i])) engraver.draw(runs_[i]);
    }
}

} // namespace twinwake::render
