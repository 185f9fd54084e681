"""A PyTorch network over long sequences, whose activations take about 40 MiB for each sample of a batch."""

import argparse

import torch

parser = argparse.ArgumentParser()
parser.add_argument("--batch-size", type=int, default=32)
options = parser.parse_args()

device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
torch.manual_seed(1)
model = torch.nn.Sequential(torch.nn.Linear(8, 3072), torch.nn.ReLU(), torch.nn.Linear(3072, 1)).to(device)
optimizer = torch.optim.SGD(model.parameters(), lr=0.001)
sequences = torch.randn(options.batch_size, 1024, 8).to(device)

for _ in range(3):
    optimizer.zero_grad()
    loss = torch.nn.functional.mse_loss(model(sequences), sequences[..., :1])
    loss.backward()
    optimizer.step()
    print("loss", loss.item(), flush=True)
name = torch.cuda.get_device_name() if device.type == "cuda" else "CPU"
print(f"finished on {name} with batches of {options.batch_size}")
