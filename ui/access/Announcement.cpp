#include "ui/access/Announcement.h"

#include "agentlib/core/Text.h"

#include <QAccessibleWidget>

namespace sadna {
namespace {

constexpr QLatin1StringView announcerName("announcement");
constexpr qsizetype longestAnnouncement = 1000;

QAccessibleInterface *createAnnouncer(const QString &, QObject *object)
{
    if (!object->isWidgetType() || object->objectName() != announcerName)
        return nullptr;
    return new QAccessibleWidget(static_cast<QWidget *>(object), QAccessible::Notification);
}

} // namespace

// Qt passes no QAccessible::Alert on to AT-SPI. It does tell of a notification that is shown, and readers speak that.
void announce(QWidget *origin, const QString &text)
{
    if (!QAccessible::isActive() || text.isEmpty())
        return;
    QAccessible::installFactory(createAnnouncer);
    auto *announcer = origin->window()->findChild<QWidget *>(announcerName, Qt::FindDirectChildrenOnly);
    if (!announcer) {
        announcer = new QWidget;
        announcer->setObjectName(announcerName);
        announcer->setParent(origin->window());
        announcer->setAttribute(Qt::WA_TransparentForMouseEvents);
        announcer->setGeometry(0, 0, 1, 1);
    }
    announcer->hide();
    announcer->setAccessibleName(leftWhole(text, longestAnnouncement));
    announcer->show();
}

} // namespace sadna
