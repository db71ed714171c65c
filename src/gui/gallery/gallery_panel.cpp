#include "gui/gallery/gallery_panel.h"

#include "gui/document/search.h"
#include "gui/document/settings.h"
#include "gui/gallery/gallery_view.h"
#include "gui/panels/count_panel.h"
#include "gui/style/words.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>

namespace nqueens {
namespace {

QLayout* labelledRow(const QString& text, QWidget* control) {
    auto* label = new QLabel(text);
    label->setBuddy(control);
    auto* row = new QHBoxLayout;
    row->addWidget(label);
    row->addWidget(control, 1);
    return row;
}

} // namespace

GalleryPanel::GalleryPanel(Search& search) : search_(search), number_(new QLineEdit) {
    number_->setObjectName("goTo");
    number_->setPlaceholderText(tr("solution number"));
    number_->setToolTip(tr("Type a number and press Enter (Ctrl+G)"));
    connect(number_, &QLineEdit::returnPressed, this, &GalleryPanel::goToTypedNumber);

    auto* classes = new QCheckBox(tr("One per symmetry class"));
    classes->setObjectName("classes");
    classes->setToolTip(tr("Count rotations and mirror images of a solution as one"));
    connect(classes, &QCheckBox::clicked, &search,
            [&search](bool on) { search.setScope(on ? Scope::Classes : Scope::All); });

    auto* gallery = new GalleryView(search);
    auto* zoom = new QSlider(Qt::Horizontal);
    zoom->setRange(56, 240);
    zoom->setSingleStep(12);
    zoom->setValue(settings::thumbnailSize.get());
    gallery->setThumbnailSize(zoom->value());
    connect(zoom, &QSlider::valueChanged, gallery, [gallery](int side) {
        gallery->setThumbnailSize(side);
        settings::thumbnailSize.set(side);
    });
    connect(gallery, &GalleryView::zoomRequested, zoom,
            [zoom](int steps) { zoom->setValue(zoom->value() + steps * zoom->singleStep()); });

    const auto refresh = [this, classes, zoom] {
        classes->setChecked(search_.scope() == Scope::Classes);
        for (QWidget* control : std::initializer_list<QWidget*>{number_, classes, zoom})
            control->setEnabled(search_.countable());
    };
    connect(&search, &Search::restarted, this, refresh);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 8, 10, 6);
    layout->addWidget(new CountPanel(search));
    layout->addLayout(labelledRow(tr("Go to"), number_));
    layout->addWidget(classes);
    layout->addWidget(gallery, 1);
    layout->addLayout(labelledRow(tr("Thumbnail size"), zoom));
    setMinimumWidth(260);
    refresh();
}

void GalleryPanel::askForNumber() {
    number_->setFocus(Qt::ShortcutFocusReason);
    number_->selectAll();
}

void GalleryPanel::goToTypedNumber() {
    const std::optional<Count> number = Words::readNumber(number_->text());
    const std::optional<Count> total = search_.solutions().total();
    number_->selectAll();
    if (!number || *number == 0) {
        emit said(tr("Solutions are numbered with whole numbers from 1."));
        return;
    }
    if (total && *number > *total)
        emit said(tr("There is no number %1: this board has %2.")
                      .arg(Words::number(*number), Words::solutions(*total, search_.scope())));
    search_.selection().select(*number);
}

} // namespace nqueens
