#include "ui/Worker.h"

#ifdef Q_OS_LINUX
#include <unistd.h>
#endif

namespace podwright::ui {

// On few cores, the many threads of a diagnosis would keep the window's waiting. Only Linux applies this to one thread,
// and to those that it starts. Qt's priorities have no effect there.
void Worker::giveWayToWindow()
{
#ifdef Q_OS_LINUX
    constexpr int steps = 10;
    [[maybe_unused]] const int niceness = nice(steps);
#endif
}

} // namespace podwright::ui
