// A farm's milestones: those that have been reached with their rewards, the next, and the names of the rest.
#pragma once

#include <QListWidget>

namespace warren {

struct FarmReport;

class Ladder : public QListWidget {
    Q_OBJECT

public:
    Ladder();

    void display(const FarmReport& report);
};

} // namespace warren
