#include "ui/providers/ModelTable.h"

#include "agentlib/providers/ModelList.h"
#include "ui/Controls.h"
#include "ui/theme/Formatting.h"
#include "ui/theme/Icons.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QTreeWidget>

namespace sadna {
namespace {

// Digits line up at the right in a mirrored window too.
constexpr Qt::Alignment figureAlignment = Qt::AlignVCenter | Qt::AlignRight | Qt::AlignAbsolute;

QString perMillion(Money perToken)
{
    const double usd = perToken.usd() * 1e6;
    const bool isWholeCents = perToken.picoUsd % 10'000 == 0;
    return u'$' + (isWholeCents ? QString::number(usd, 'f', 2) : QString::number(usd, 'g', 4));
}

QTreeWidgetItem *modelRow(const ModelInfo &model)
{
    const QString unknown = ModelTable::tr("unknown");
    QStringList cells = {model.id, model.contextTokens > 0 ? formatTokens(model.contextTokens) : unknown};
    for (const auto price : {&Prices::input, &Prices::cacheRead, &Prices::output})
        cells.append(model.prices.isEmpty() ? unknown
                     : model.isFree()       ? ModelTable::tr("free")
                                            : perMillion(model.prices.first().*price));
    auto *row = new QTreeWidgetItem(cells);
    QStringList notes = {model.name};
    for (const Prices &tier : model.prices.mid(1))
        notes.append(ModelTable::tr("For a prompt of more than %1 tokens: %2 input, %3 output.")
                         .arg(formatTokens(tier.fromPromptTokens), perMillion(tier.input), perMillion(tier.output)));
    if (const QString warning = smallContextWarning(model); !warning.isEmpty()) {
        notes.append(warning);
        row->setIcon(1, icon(u"info"_s, Color::Warning));
    }
    for (int column = 0; column < cells.size(); ++column) {
        row->setToolTip(column, plainToolTip(notes.join(u'\n')));
        row->setTextAlignment(column, column == 0 ? Qt::AlignVCenter | Qt::AlignLeading : figureAlignment);
    }
    return row;
}

} // namespace

ModelTable::ModelTable(QWidget *parent)
    : QWidget(parent), m_filter(new QLineEdit), m_rows(new QTreeWidget), m_hint(makeHint())
{
    auto *title = new PlainLabel(tr("Models"));
    title->setFont(uiFont(QFont::DemiBold));
    auto *unit = new PlainLabel(tr("Prices per million tokens"), Color::Muted);
    unit->setElided(true);
    m_filter->setObjectName("modelFilter");
    m_filter->setPlaceholderText(tr("Filter the models"));
    m_filter->setAccessibleName(m_filter->placeholderText());
    m_filter->setClearButtonEnabled(true);
    auto *heading = new QHBoxLayout;
    heading->setSpacing(8);
    heading->addWidget(title);
    heading->addWidget(unit, 1);
    heading->addWidget(m_filter);

    m_rows->setObjectName("modelTable");
    m_rows->setAccessibleName(title->text());
    m_rows->setRootIsDecorated(false);
    m_rows->setUniformRowHeights(true);
    m_rows->setAllColumnsShowFocus(true);
    m_rows->setTextElideMode(Qt::ElideMiddle);
    m_rows->setHeaderLabels({tr("Model"), tr("Context"), tr("Input"), tr("Cached"), tr("Output")});
    m_rows->header()->setStretchLastSection(false);
    m_rows->header()->setSectionsMovable(false);
    m_rows->header()->setDefaultSectionSize(fontMetrics().horizontalAdvance(tr("unknown")) +
                                            2 * fontMetrics().height());
    m_rows->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (int column = 1; column < m_rows->columnCount(); ++column)
        m_rows->headerItem()->setTextAlignment(column, figureAlignment);
    (new QVBoxLayout(m_rows->viewport()))->addWidget(m_hint);

    QVBoxLayout *column = makeColumn(this);
    column->setSpacing(6);
    column->addLayout(heading);
    column->addWidget(m_rows);

    applyFilter();
    connect(m_filter, &QLineEdit::textChanged, this, &ModelTable::applyFilter);
    connect(m_rows, &QTreeWidget::itemActivated, this,
            [this](const QTreeWidgetItem *row) { emit chosen(row->text(0)); });
}

void ModelTable::setModels(const QList<ModelInfo> &models)
{
    QList<QTreeWidgetItem *> rows;
    std::ranges::transform(models, std::back_inserter(rows), modelRow);
    m_rows->clear();
    m_rows->addTopLevelItems(rows);
    applyFilter();
}

void ModelTable::applyFilter()
{
    bool showsAny = false;
    for (int index = 0; index < m_rows->topLevelItemCount(); ++index) {
        QTreeWidgetItem *row = m_rows->topLevelItem(index);
        row->setHidden(!row->text(0).contains(m_filter->text().trimmed(), Qt::CaseInsensitive));
        showsAny = showsAny || !row->isHidden();
    }
    m_hint->setVisible(!showsAny);
    m_hint->setText(m_rows->topLevelItemCount() > 0 ? tr("No model has that in its name.")
                                                    : tr("Test the connection to list its models."));
}

} // namespace sadna
