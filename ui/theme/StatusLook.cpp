#include "ui/theme/StatusLook.h"

namespace sadna {

StatusLook statusLook(StepStatus status)
{
    switch (status) {
    case StepStatus::Queued:
        return {u"circle"_s, Color::Muted, Tr::tr("Queued")};
    case StepStatus::Waiting:
        return {u"dot"_s, Color::Warning, Tr::tr("Waiting for you")};
    case StepStatus::Running:
        return {u"running"_s, Color::Link, Tr::tr("Running")};
    case StepStatus::Done:
        return {u"check"_s, Color::Success, Tr::tr("Done")};
    case StepStatus::Failed:
        return {u"cross"_s, Color::Danger, Tr::tr("Failed")};
    case StepStatus::Denied:
        return {u"denied"_s, Color::Warning, Tr::tr("Denied")};
    case StepStatus::Interrupted:
        break;
    }
    return {u"stop"_s, Color::Muted, Tr::tr("Interrupted")};
}

} // namespace sadna
