// Clicks, drags and types at random in a window, and answers its menus and dialogs at random too.
#pragma once

#include "core/world/random.h"
#include "tests/walkthrough/driver.h"

#include <QTimer>

namespace warren::test {

/// It saves and opens files only in the driver's folder.
class Fidget {
public:
    Fidget(Driver& driver, std::uint64_t seed);

    /// Deals with the menu or dialog in front, if there is one. Otherwise it uses some part of `within`, or
    /// without that, any command or any part of any window.
    void act(QWidget* within = nullptr);
    /// Closes every menu and modal dialog.
    void clearTheWay();

    int below(int count) { return random_.below(count); }
    template <class T>
    T pick(const QList<T>& items)
    {
        return items[below(static_cast<int>(items.size()))];
    }

private:
    void answer(QWidget& front);
    void chooseCommand();
    void poke(QWidget& within);
    void pressKey(QWidget& widget);
    void useMouse(QWidget& widget);

    Driver& driver_;
    Random random_;
    QTimer whileHeldUp_;
    int filesSaved_ = 0;
};

} // namespace warren::test
