// The form that the Providers page shows.
#pragma once

#include "tests/ui/WindowFixture.h"

#include <QDialog>
#include <QStackedWidget>
#include <QTreeWidget>

namespace sadna::test {

// Every connection has a form, and the forms' parts have the same names.
struct ShownForm : WidgetDriver {
    explicit ShownForm(const WindowFixture &fixture)
    {
        auto *forms = fixture.find<QDialog>("providersDialog")->findChild<QStackedWidget *>();
        eventually([&] { return forms->count() > 0; });
        drive(forms->currentWidget());
    }

    QString cells(int row) const
    {
        const QTreeWidgetItem *item = find<QTreeWidget>("modelTable")->topLevelItem(row);
        QStringList texts;
        for (int column = 0; item && column < item->columnCount(); ++column)
            texts.append(item->text(column));
        return texts.join(' ');
    }
};

} // namespace sadna::test
