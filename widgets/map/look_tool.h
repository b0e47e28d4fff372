// The tool that changes nothing: a click selects what is there, and a drag with Shift selects an area.
#pragma once

#include "widgets/map/tool.h"

namespace warren {

class LookTool : public Tool {
public:
    using Tool::Tool;

    bool press(MapView& map, const Pointer& pointer) override;
    void drag(MapView& map, const Pointer& pointer) override;
    void click(MapView& map, const Pointer& pointer) override;
    QCursor cursor() const override { return Qt::ArrowCursor; }

private:
    Point corner_;
};

} // namespace warren
