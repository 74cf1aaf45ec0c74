"""The six networks as they are usually written in PyTorch. Their parameters are in the order of ours."""

from collections.abc import Callable, Iterator

import torch
from torch import Tensor, nn
from torch.nn import functional

Size = int | tuple[int, int]


def conv(inputs: int, outputs: int, kernel: Size = 1, stride: int = 1, padded: bool = True, bias: bool = False) -> nn.Conv2d:
    height, width = (kernel, kernel) if isinstance(kernel, int) else kernel
    return nn.Conv2d(inputs, outputs, (height, width), stride, (height // 2, width // 2) if padded else 0, bias=bias)


def relu() -> nn.Module:
    return nn.ReLU(inplace=True)


def unit(inputs: int, outputs: int, kernel: Size = 1, stride: int = 1, padded: bool = True) -> nn.Sequential:
    return nn.Sequential(conv(inputs, outputs, kernel, stride, padded), nn.BatchNorm2d(outputs), relu())


class Branches(nn.ModuleList):
    def forward(self, maps: Tensor) -> Tensor:
        return torch.cat([branch(maps) for branch in self], 1)


class LastNorms(nn.ModuleList):
    """Each branch's last batch norm. Ours is one layer, so it lists all weights and then all biases."""


class MultiScale(nn.Module):
    def __init__(self, inputs: int, outputs: int, kernels: list[list[int]]) -> None:
        super().__init__()
        width = outputs // 4
        self.reductions = nn.ModuleList(conv(inputs, width) for _ in kernels)
        self.shortcut = conv(inputs, outputs)
        self.paths = nn.ModuleList(
            nn.Sequential(*(nn.Sequential(nn.BatchNorm2d(width), relu(), conv(width, width, (1, n)), conv(width, width, (n, 1))) for n in sizes))
            for sizes in kernels
        )
        self.norms = LastNorms(nn.BatchNorm2d(width) for _ in kernels)

    def forward(self, maps: Tensor) -> Tensor:
        parts = [norm(path(reduce(maps))) for reduce, path, norm in zip(self.reductions, self.paths, self.norms)]
        return functional.relu(torch.cat(parts, 1) + self.shortcut(maps), inplace=True)


def trunk() -> nn.Module:
    return nn.Sequential(
        unit(1, 32, 7), nn.MaxPool2d(5, 2, 2), MultiScale(32, 64, [[], [3], [5], [7]]), nn.MaxPool2d(5, 2, 2),
        MultiScale(64, 96, [[], [3], [5], [3, 3]]), MultiScale(96, 128, [[], [3], [7], [9]]), nn.AvgPool2d(5, 2, 2),
    )


class PmaResNet(nn.Module):
    def __init__(self, classes: int) -> None:
        super().__init__()
        self.row_gains = nn.Parameter(torch.randn(16, 1, 128))
        self.first, self.second = trunk(), trunk()
        self.norm, self.project, self.output = nn.LayerNorm(128), nn.Linear(128, 192), nn.Linear(64, 64)
        self.output_norm, self.classifier = nn.BatchNorm1d(64), nn.Linear(64, classes)

    def forward(self, images: Tensor) -> Tensor:
        tokens = self.norm((self.first(images) + self.second(images)).permute(0, 2, 3, 1)) * self.row_gains
        parts = self.project(tokens.flatten(1, 2)).view(len(images), 256, 3, 4, 16).permute(2, 0, 3, 1, 4)
        mean = functional.scaled_dot_product_attention(*parts).mean(2).flatten(1)
        return self.classifier(self.output_norm(self.output(mean)))


def lenet5(classes: int) -> nn.Module:
    return nn.Sequential(
        nn.Conv2d(1, 6, 5), relu(), nn.MaxPool2d(2), nn.Conv2d(6, 16, 5), relu(), nn.MaxPool2d(2), nn.Flatten(),
        nn.Linear(16 * 29 * 29, 120), relu(), nn.Linear(120, 84), relu(), nn.Linear(84, classes),
    )


def alexnet(classes: int) -> nn.Module:
    return nn.Sequential(
        nn.Conv2d(1, 64, 11, 4, 2), relu(), nn.MaxPool2d(3, 2), conv(64, 192, 5, bias=True), relu(), nn.MaxPool2d(3, 2),
        conv(192, 384, 3, bias=True), relu(), conv(384, 256, 3, bias=True), relu(), conv(256, 256, 3, bias=True), relu(),
        nn.MaxPool2d(3, 2), nn.Flatten(), nn.Dropout(), nn.Linear(256 * 9, 4096), relu(), nn.Dropout(),
        nn.Linear(4096, 4096), relu(), nn.Linear(4096, classes),
    )


def vgg16(classes: int) -> nn.Module:
    layers: list[nn.Module] = []
    inputs = 1
    for outputs, depth in ((64, 2), (128, 2), (256, 3), (512, 3), (512, 3)):
        for _ in range(depth):
            layers += [conv(inputs, outputs, 3, bias=True), relu()]
            inputs = outputs
        layers.append(nn.MaxPool2d(2))
    head = [nn.Linear(512 * 16, 4096), relu(), nn.Dropout(), nn.Linear(4096, 4096), relu(), nn.Dropout(), nn.Linear(4096, classes)]
    return nn.Sequential(*layers, nn.Flatten(), *head)


class BasicBlock(nn.Module):
    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        stride = 1 if inputs == outputs else 2
        self.first = unit(inputs, outputs, 3, stride)
        self.shortcut = nn.Identity() if stride == 1 else unit(inputs, outputs, 1, stride)[:2]
        self.second = unit(outputs, outputs, 3)[:2]

    def forward(self, maps: Tensor) -> Tensor:
        return functional.relu(self.second(self.first(maps)) + self.shortcut(maps), inplace=True)


def resnet18(classes: int) -> nn.Module:
    widths = [64, 64, 64, 128, 128, 256, 256, 512, 512]
    blocks = [BasicBlock(*pair) for pair in zip(widths, widths[1:])]
    return nn.Sequential(unit(1, 64, 7, 2), nn.MaxPool2d(3, 2, 1), *blocks, nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(512, classes))


def inception_v3(classes: int) -> nn.Module:
    row = nn.Sequential

    def pooled(inputs: int, outputs: int) -> nn.Module:
        return row(nn.AvgPool2d(3, 1, 1), unit(inputs, outputs))

    def halving(inputs: int, outputs: int) -> nn.Module:
        return unit(inputs, outputs, 3, 2, False)

    def square(inputs: int, last: int) -> nn.Module:
        return Branches([unit(inputs, 64), row(unit(inputs, 48), unit(48, 64, 5)), row(unit(inputs, 64), unit(64, 96, 3), unit(96, 96, 3)), pooled(inputs, last)])

    def factored(n: int) -> nn.Module:
        short = row(unit(768, n), unit(n, n, (1, 7)), unit(n, 192, (7, 1)))
        long = row(unit(768, n), unit(n, n, (7, 1)), unit(n, n, (1, 7)), unit(n, n, (7, 1)), unit(n, 192, (1, 7)))
        return Branches([unit(768, 192), short, long, pooled(768, 192)])

    def fork() -> nn.Module:
        return Branches([unit(384, 384, (1, 3)), unit(384, 384, (3, 1))])

    def wide(inputs: int) -> nn.Module:
        return Branches([unit(inputs, 320), row(unit(inputs, 384), fork()), row(unit(inputs, 448), unit(448, 384, 3), fork()), pooled(inputs, 192)])

    return row(
        halving(1, 32), unit(32, 32, 3, 1, False), unit(32, 64, 3), nn.MaxPool2d(3, 2), unit(64, 80), unit(80, 192, 3, 1, False),
        nn.MaxPool2d(3, 2), square(192, 32), square(256, 64), square(288, 64),
        Branches([halving(288, 384), row(unit(288, 64), unit(64, 96, 3), halving(96, 96)), nn.MaxPool2d(3, 2)]),
        factored(128), factored(160), factored(160), factored(192),
        Branches([row(unit(768, 192), halving(192, 320)), row(unit(768, 192), unit(192, 192, (1, 7)), unit(192, 192, (7, 1)), halving(192, 192)), nn.MaxPool2d(3, 2)]),
        wide(1280), wide(2048), nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Dropout(), nn.Linear(2048, classes),
    )


NETWORKS: dict[str, Callable[[int], nn.Module]] = {
    "pma-resnet": PmaResNet, "lenet5": lenet5, "alexnet": alexnet, "vgg16": vgg16, "resnet18": resnet18, "inception-v3": inception_v3,
}


def parameters_in_our_order(module: nn.Module) -> Iterator[nn.Parameter]:
    if isinstance(module, LastNorms):
        yield from (getattr(norm, name) for name in ("weight", "bias") for norm in module)
        return
    yield from module.parameters(recurse=False)
    for child in module.children():
        yield from parameters_in_our_order(child)
