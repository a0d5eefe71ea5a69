"""Subscription billing. The public interface is in billing.api."""
