#include "cockpit/label_room.hpp"

#include <algorithm>

namespace twinwake::render {

bool LabelRoom::isFree(const Rect& box) const {
    return std::ranges::none_of(taken_, [&](const Rect& other) {
        return box.left < other.right() && other.left < box.right() && box.top < other.bottom() &&
               other.top < box.bottom();
    });
}

Rect LabelRoom::freePlaceNear(const Rect& wanted) const {
    if (isFree(wanted)) return wanted;
    for (const float across : {0.F, 1.F, -1.F, 2.F, -2.F}) {
        for (const float down : {0.F, 0.5F, -0.5F, 1.F, -1.F}) {
            const Rect box =
                wanted.moved({across * (wanted.width + 8), down * (wanted.height + 4)});
            if (bounds_.contains(box.at(0, 0)) && bounds_.contains(box.at(1, 1)) && isFree(box))
                return box;
        }
    }
    return wanted;
}

Rect LabelRoom::take(const Rect& wanted) {
    const Rect box = freePlaceNear(wanted);
    reserve(box);
    return box;
}

} // namespace twinwake::render
